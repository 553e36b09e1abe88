FROM golang:1.26-alpine AS build
RUN apk add --no-cache bash npm
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
ENV CGO_ENABLED=0
RUN go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o /out/croupier ./cmd/croupier
RUN bash tools/licenses.sh /out/licenses

# Alpine rather than scratch, for the wget that the health check needs.
# The image holds no Postgres: give it DATABASE_URL.
FROM alpine:3.23
# The fonts are for names in a bracket's PNG, and Postgres's client programs are for backups.
RUN apk add --no-cache font-noto-cjk font-noto-emoji postgresql18-client
RUN adduser -D -u 10001 croupier && install -d -o croupier -g croupier -m 0700 /data
COPY --from=build /out/croupier /usr/local/bin/croupier
COPY --from=build /out/licenses /usr/share/licenses/croupier/
COPY LICENSE /usr/share/licenses/croupier/
USER 10001:10001
# Listing the fonts takes a temporary folder, and all but /data may be read-only.
ENV CROUPIER_LISTEN=0.0.0.0:8080 CROUPIER_DATA_DIR=/data TMPDIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD wget -q -Y off -O /dev/null "http://127.0.0.1:${CROUPIER_LISTEN##*:}/readyz" || exit 1
ENTRYPOINT ["croupier"]
CMD ["serve"]
