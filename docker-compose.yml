# `docker compose up` prints the setup link. docs/running.md explains the variables.
services:
  app:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://dangerlevel@database/dangerlevel
      PGPASSWORD: ${POSTGRES_PASSWORD:-dangerlevel}
      DANGERLEVEL_URL: ${DANGERLEVEL_URL:-http://localhost:8000}
    ports:
      - ${DANGERLEVEL_LISTEN:-127.0.0.1}:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 15s
      timeout: 5s
      start_period: 30s

  # It publishes no port, so only the app can reach it.
  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dangerlevel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dangerlevel}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dangerlevel]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  data:
  database:
