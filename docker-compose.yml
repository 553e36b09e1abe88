# Set POSTGRES_PASSWORD and CROUPIER_ADMIN_TOKEN, in the environment or in .env,
# then run: docker compose up --build
name: croupier

services:
  croupier:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      # The password is kept out of the URL, so it may hold any character.
      DATABASE_URL: postgres://croupier@postgres:5432/croupier?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one, for example with openssl rand -hex 24}
      CROUPIER_ADMIN_TOKEN: ${CROUPIER_ADMIN_TOKEN:?choose one, for example with openssl rand -hex 24}
      CROUPIER_BACKUPS: /data/backups
      CROUPIER_PUBLIC_URL: ${CROUPIER_PUBLIC_URL:-http://127.0.0.1:${CROUPIER_PORT:-8080}}
      CROUPIER_TRUSTED_PROXIES: ${CROUPIER_TRUSTED_PROXIES:-}
    ports:
      - "127.0.0.1:${CROUPIER_PORT:-8080}:8080"
    volumes:
      - croupier-data:/data
    # A stopping server finishes its requests, and then makes a backup.
    stop_grace_period: 6m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: croupier
      POSTGRES_DB: croupier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one, for example with openssl rand -hex 24}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes:
      # From version 18 the image keeps its cluster in a subfolder of this path.
      - postgres-data:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the image's first-run server already answers on the socket.
      test: ["CMD", "pg_isready", "-q", "-h", "127.0.0.1", "-U", "croupier", "-d", "croupier"]
      interval: 5s
      timeout: 3s
      start_period: 30s
    stop_grace_period: 1m
    shm_size: 256mb

volumes:
  croupier-data:
  postgres-data:
