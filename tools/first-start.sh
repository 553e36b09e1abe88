#!/usr/bin/env bash
# Makes a first start, plays a round, starts again, and checks that the round is still there. Needs curl and jq.
#
#   tools/first-start.sh ARCHIVE   Unpacks an archive from "make dist", and runs it with no arguments, on a new data folder.
#                                  With EXPECT_DOWNLOAD=1, it fails unless Postgres was downloaded.
#   tools/first-start.sh compose   Builds and runs docker-compose.yml, as a project of its own.
#
# It runs on Linux, on macOS with its Bash 3, and on Windows in Git Bash.
set -euo pipefail
what=${1:?give an archive, or the word compose}
work=$(mktemp -d)
log=$work/log
url=
pid=
export no_proxy=127.0.0.1

fail() {
  echo "$*" >&2
  exit 1
}

# call TOKEN PATH FILTER [BODY] prints a part of the answer. With a body, it is a POST. On Windows, jq ends lines with CR LF.
call() {
  curl --silent --show-error --fail-with-body --max-time 30 "$url$2" -H "Authorization: Bearer $1" ${4:+--data "$4"} |
    tee "$work/answer" | jq --exit-status --raw-output "$3" | tr -d '\r' || fail "$2 answered: $(cat "$work/answer")"
}

unpack() {
  case $what in
    *.zip) unzip -q "$what" -d "$work" ;;
    *) tar -xzf - -C "$work" <"$what" ;;
  esac
  folder=$(echo "$work"/croupier-*)
  for file in START-HERE.txt LICENSE licenses/modules.txt; do
    [[ -s $folder/$file ]] || fail "The archive has no $file."
  done
}

start_program() {
  : >"$log"
  "$folder/croupier" >>"$log" 2>&1 </dev/null &
  pid=$!
  # Ten minutes, since the first start may download Postgres.
  for _ in $(seq 1200); do
    url=$(sed -n 's|^Croupier is listening on \(http://[0-9.:]*\).*|\1|p' "$log")
    [[ -z $url ]] || return 0
    kill -0 "$pid" 2>/dev/null || fail "The program ended before it was listening."
    sleep 0.5
  done
  fail "The program never said that it was listening."
}

# Git Bash can only kill a Windows program outright, so the start after it has to recover from that.
stop_program() {
  kill "$pid"
  wait "$pid" || [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]] || fail "The program did not stop cleanly."
  pid=
}

start_compose() {
  docker compose up --build --detach --wait
  url=http://$(docker compose port croupier 8080)
}

play_a_round() {
  gm=$(call "$1" /v1/campaigns .gm_token '{"name": "Riverboat Nights"}')
  harvey=$(call "$gm" /v1/characters .id '{"name": "Harvey", "balance": 100, "skills": {"luck": 65, "gambling": 50}}')
  session=$(call "$gm" /v1/sessions .id "{\"seat\": {\"character_id\": \"$harvey\"}}")
  summary=$(call "$gm" "/v1/sessions/$session/rounds" '.new_rounds[0].summary' '{"stake": 20}')
  echo "Played: $summary"
  curl --silent --show-error --fail --output "$work/screen" "$url/"
  grep -q Croupier "$work/screen" || fail "The table screen was not served."
}

find_the_round() {
  kept=$(call "$gm" "/v1/sessions/$session/rounds" '.items[0].summary')
  [[ $kept == "$summary" ]] || fail "After the second start, the round is: $kept"
}

clean_up() {
  status=$?
  set +e
  if [[ $what == compose ]]; then
    docker compose logs >"$log"
    docker compose down --volumes
  elif [[ -n $pid ]]; then
    kill "$pid" 2>/dev/null
    wait "$pid"
  fi
  [[ $status == 0 ]] || cat "$log" >&2
  rm -rf "$work"
  exit "$status"
}
trap clean_up EXIT

if [[ $what == compose ]]; then
  cd "$(dirname "$0")/.."
  POSTGRES_PASSWORD=$(openssl rand -hex 24)
  CROUPIER_ADMIN_TOKEN=$(openssl rand -hex 24)
  export POSTGRES_PASSWORD CROUPIER_ADMIN_TOKEN CROUPIER_PORT=0 COMPOSE_PROJECT_NAME=croupier-first-start
  start_compose
  play_a_round "$CROUPIER_ADMIN_TOKEN"
  docker compose down
  start_compose
  find_the_round
  call "$CROUPIER_ADMIN_TOKEN" /v1/backups .latest.name
  docker compose exec -T croupier croupier audit
else
  # Whoever runs this keeps their own campaigns and their own port.
  unset DATABASE_URL CROUPIER_DATABASE_URL CROUPIER_DOMAIN
  export CROUPIER_DATA_DIR=$work/data CROUPIER_LISTEN=127.0.0.1:0
  if command -v cygpath >/dev/null; then
    CROUPIER_DATA_DIR=$(cygpath --windows "$CROUPIER_DATA_DIR")
  fi
  unpack
  "$folder/croupier" version
  start_program
  if [[ ${EXPECT_DOWNLOAD:-} ]]; then
    grep 'Downloaded Postgres' "$log" || fail "Postgres was not downloaded: one is installed, or in the cache."
  fi
  play_a_round "$("$folder/croupier" admin-token)"
  stop_program
  start_program
  find_the_round
  "$folder/croupier" audit
fi
echo "The first start works."
