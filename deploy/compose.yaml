# nginx, two APIs, two workers, Redis and PostgreSQL. docs/operations.md says how to run it.
name: little-forty

x-service: &service
  image: little-forty:${TAG:-latest}
  pull_policy: never
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  logging: &logging
    driver: local
  depends_on:
    redis:
      condition: service_healthy
    # Play does not wait for it.
    postgres:
      condition: service_started
  # Any other LITTLE_FORTY_* setting can be put there, beside the three secrets.
  env_file: [.env]

x-store-urls: &store-urls
  LITTLE_FORTY_REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in deploy/.env}@redis:6379/0
  LITTLE_FORTY_DATABASE_URL: postgresql://little_forty:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres:5432/little_forty

services:
  nginx:
    image: nginx:1.28-alpine
    entrypoint: [nginx, -e, stderr, -g, daemon off;]
    user: "101:101"
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 30s
    logging: *logging
    ports: ["${PUBLISH:-8080}:8080"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./upstream.conf:/etc/nginx/upstream.conf:ro
      - ./site:/etc/nginx/site:ro
    depends_on:
      api:
        condition: service_healthy

  api:
    <<: *service
    build: ..
    command: [api]
    environment:
      <<: *store-urls
      LITTLE_FORTY_SECRET_KEY: ${LITTLE_FORTY_SECRET_KEY:?Set it in deploy/.env}
      LITTLE_FORTY_API_PROCESSES: ${LITTLE_FORTY_API_PROCESSES:-2}
      LITTLE_FORTY_TRUSTED_PROXIES: "1"
    deploy:
      replicas: 2
      resources:
        limits:
          memory: 1g

  worker:
    <<: *service
    # The image's health check asks this port.
    command: [worker, --health-port, "8000"]
    environment: *store-urls
    # When the machine is busy, moves come before searches.
    cpu_shares: 256
    deploy:
      replicas: 2
      resources:
        limits:
          memory: 2g

  redis:
    image: redis:7.2-alpine
    command: [redis-server, /etc/redis/redis.conf, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    restart: unless-stopped
    logging: *logging
    volumes:
      - ./redis.conf:/etc/redis/redis.conf:ro
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 5m
    deploy:
      resources:
        limits:
          memory: 2g

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: little_forty
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    restart: unless-stopped
    logging: *logging
    shm_size: 256m
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, little_forty]
      interval: 5s
      start_period: 5m
    deploy:
      resources:
        limits:
          memory: 1g

volumes:
  redis:
  postgres:
