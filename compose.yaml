# Two replicas of `weir serve` over one PostgreSQL. Untested: no Docker engine was at hand. See docs/service.md.
services:
  weir:
    build: .
    environment:
      WEIR_STORE: postgres://weir@database/weir
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      WEIR_TOKEN: ${WEIR_TOKEN:?choose a token for agents}
      WEIR_REVIEWER_TOKEN: ${WEIR_REVIEWER_TOKEN:?choose another token for reviewers}
    ports: ["127.0.0.1:7411-7412:7411"]
    deploy:
      replicas: 2
    restart: unless-stopped
    stop_grace_period: 15s
    depends_on:
      database:
        condition: service_healthy
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: weir
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "weir"]
      interval: 2s
      retries: 30
volumes:
  database:
