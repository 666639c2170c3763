# Copy innkeep.env to .env beside this file, fill it in, then: docker compose up --build --detach
name: innkeep

services:
  innkeep:
    build: ..
    env_file: .env
    environment:
      DATABASE_URL: postgres://innkeep@postgres/innkeep?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:8080:8080 # for a proxy with TLS on this machine
    volumes:
      - downloads:/var/lib/innkeep
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 1m
    restart: unless-stopped

  postgres:
    image: pgvector/pgvector:pg18
    environment:
      POSTGRES_USER: innkeep
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=innkeep]
      interval: 2s
      retries: 30
    shm_size: 256m
    restart: unless-stopped

volumes:
  database:
  downloads:
