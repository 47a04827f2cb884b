# Laid over docker-compose.yml, for a public server. docs/hosting.md explains it.
services:
  app:
    deploy:
      replicas: ${DANGERLEVEL_PROCESSES:-2}
    environment:
      DANGERLEVEL_URL: https://${DANGERLEVEL_DOMAIN:?Set DANGERLEVEL_DOMAIN in .env}
      # It publishes no port here, so only the proxy can reach it.
      DANGERLEVEL_PROXY: "*"
    ports: !reset []

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      DANGERLEVEL_DOMAIN: ${DANGERLEVEL_DOMAIN}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - app

volumes:
  certificates:
