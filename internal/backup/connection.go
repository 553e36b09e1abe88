package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const connectTimeout = 10 * time.Second

// withConnection calls do with a connection of its own.
func withConnection(ctx context.Context, databaseURL string, do func(*pgx.Conn) error) error {
	// pgxpool's parser removes options such as pool_max_conns, which Postgres would reject.
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return fmt.Errorf("read the database URL: %w", err)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer func() { _ = conn.Close(context.WithoutCancel(ctx)) }()
	return do(conn)
}

func queryRow(ctx context.Context, databaseURL, sql string, fields ...any) error {
	return withConnection(ctx, databaseURL, func(conn *pgx.Conn) error { return conn.QueryRow(ctx, sql).Scan(fields...) })
}

// editURL returns a database's URL after a change to it, or to its parameters.
func editURL(databaseURL string, edit func(*url.URL, url.Values)) (string, error) {
	u, err := url.Parse(databaseURL)
	if err != nil || u.Scheme == "" {
		return "", errors.New("backups need the database as a URL, such as postgres://user:password@host/database")
	}
	parameters := u.Query()
	edit(u, parameters)
	u.RawQuery = strings.ReplaceAll(parameters.Encode(), "+", "%20") // libpq does not read "+" as a space.
	u.Path = cmp.Or(u.Path, "/")                                     // Without a host or a path, the URL would lose its slashes.
	return u.String(), nil
}

func withParameter(databaseURL, name, value string) (string, error) {
	return editURL(databaseURL, func(_ *url.URL, parameters url.Values) { parameters.Set(name, value) })
}

// forLibpq takes the password out of a URL, and the parameters that only pgx understands.
func forLibpq(databaseURL string) (plainURL, password string, err error) {
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return "", "", err
	}
	plainURL, err = editURL(databaseURL, func(u *url.URL, parameters url.Values) {
		if u.User != nil {
			u.User = url.User(u.User.Username())
		}
		for name := range parameters {
			_, isSetting := config.ConnConfig.RuntimeParams[name]
			onlyForPgx := strings.HasPrefix(name, "pool_") || strings.HasSuffix(name, "_cache_capacity") ||
				name == "default_query_exec_mode"
			if isSetting && name != "options" || onlyForPgx || name == "password" {
				parameters.Del(name)
			}
		}
	})
	return plainURL, config.ConnConfig.Password, err
}
