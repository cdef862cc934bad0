# One container for each service. Run deploy/passwords.sh first, and see docs/deployment.md.
name: cortex

x-common: &common
  CORTEX_OFFLINE: ${CORTEX_OFFLINE:-}
  CORTEX_LOG_LEVEL: ${CORTEX_LOG_LEVEL:-}
  CORTEX_NATS_REPLICAS: ${CORTEX_NATS_REPLICAS:-}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

x-models: &models
  CORTEX_MODEL: ${CORTEX_MODEL:-}
  CORTEX_FAST_MODEL: ${CORTEX_FAST_MODEL:-}
  CORTEX_DEEP_MODEL: ${CORTEX_DEEP_MODEL:-}
  CORTEX_MODEL_BASE_URL: ${CORTEX_MODEL_BASE_URL:-}
  CORTEX_DAILY_BUDGET_USD: ${CORTEX_DAILY_BUDGET_USD:-}
  CORTEX_DAILY_BUDGET_TOKENS: ${CORTEX_DAILY_BUDGET_TOKENS:-}

x-calling-models: &calling-models
  CORTEX_CONCURRENCY: ${CORTEX_CONCURRENCY:-}
  CORTEX_DOMAINS: ${CORTEX_DOMAINS:-}
  TZ: ${TZ:-UTC}
  CORTEX_MODEL_TIMEOUT: ${CORTEX_MODEL_TIMEOUT:-}
  GEMINI_API_KEY: ${GEMINI_API_KEY:-}
  ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}
  OPENAI_API_KEY: ${OPENAI_API_KEY:-}
  OPENROUTER_API_KEY: ${OPENROUTER_API_KEY:-}

# A path in .env is the host's. It is mounted read-only, and the service is told where.
x-mounts:
  - &agents { type: bind, source: "${CORTEX_AGENTS:-./deploy/empty}", target: /etc/cortex/agents, read_only: true }
  - &mcp { type: bind, source: "${CORTEX_MCP_SERVERS:-./deploy/empty}", target: /etc/cortex/mcp.yaml, read_only: true }
  - &files { type: bind, source: "${CORTEX_FILES:-./deploy/empty}", target: /etc/cortex/files, read_only: true }
  - &markets { type: bind, source: "${CORTEX_MARKETS:-./deploy/empty}", target: /etc/cortex/markets.yaml, read_only: true }
  - &prompts { type: bind, source: "${PROMPTS_FOLDER:-./deploy/empty}", target: /home/cortex/.cortex/prompts, read_only: true }
  - &calendars calendars:/home/cortex/.cortex/calendars

x-image: &image
  build: { context: ., dockerfile: deploy/Dockerfile }
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *image
  restart: unless-stopped
  stop_grace_period: 40s
  depends_on:
    roles: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck: &healthcheck
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
    interval: 10s
    timeout: 10s
    start_period: 60s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # Room for replicas. A recycled log file would keep erased words, and an error's detail would quote users' rows.
    command: [postgres, -c, max_connections=300, -c, wal_recycle=off, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: cortex
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/passwords.sh}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, cortex], interval: 2s, retries: 30 }

  roles: # Runs at every `up`, and ends. Each service then migrates its own schema as it starts.
    image: postgres:17
    user: postgres
    command: [psql, --no-psqlrc, --quiet, --file, /roles.sql]
    environment:
      PGHOST: postgres
      PGUSER: cortex
      PGDATABASE: cortex
      PGPASSWORD: ${POSTGRES_PASSWORD:?run deploy/passwords.sh}
      POSTGRES_GATEWAY_PASSWORD: ${POSTGRES_GATEWAY_PASSWORD:?run deploy/passwords.sh}
      POSTGRES_META_AGENT_PASSWORD: ${POSTGRES_META_AGENT_PASSWORD:?run deploy/passwords.sh}
      POSTGRES_WORKER_AGENT_PASSWORD: ${POSTGRES_WORKER_AGENT_PASSWORD:?run deploy/passwords.sh}
      POSTGRES_INDICATOR_PIPELINE_PASSWORD: ${POSTGRES_INDICATOR_PIPELINE_PASSWORD:?run deploy/passwords.sh}
      POSTGRES_SETTLEMENT_PASSWORD: ${POSTGRES_SETTLEMENT_PASSWORD:?run deploy/passwords.sh}
    volumes: [./deploy/roles.sql:/roles.sql:ro]
    depends_on:
      postgres: { condition: service_healthy }

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [nats-server, -c, /etc/nats/cortex.conf]
    environment:
      NATS_GATEWAY_PASSWORD: ${NATS_GATEWAY_PASSWORD:?run deploy/passwords.sh}
      NATS_ROUTER_PASSWORD: ${NATS_ROUTER_PASSWORD:?run deploy/passwords.sh}
      NATS_META_AGENT_PASSWORD: ${NATS_META_AGENT_PASSWORD:?run deploy/passwords.sh}
      NATS_WORKER_AGENT_PASSWORD: ${NATS_WORKER_AGENT_PASSWORD:?run deploy/passwords.sh}
      NATS_INDICATOR_PIPELINE_PASSWORD: ${NATS_INDICATOR_PIPELINE_PASSWORD:?run deploy/passwords.sh}
      NATS_SETTLEMENT_PASSWORD: ${NATS_SETTLEMENT_PASSWORD:?run deploy/passwords.sh}
      NATS_OBSERVER_PASSWORD: ${NATS_OBSERVER_PASSWORD:?run deploy/passwords.sh}
    volumes: [nats:/data, ./deploy/nats.conf:/etc/nats/cortex.conf:ro]
    healthcheck: { test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"], interval: 2s, retries: 30 }

  gateway:
    <<: *service
    command: [run, gateway, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:${GATEWAY_PORTS:-8000}:8000"]
    environment:
      <<: [*common, *models]
      CORTEX_NATS_URL: nats://gateway:${NATS_GATEWAY_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex_gateway:${POSTGRES_GATEWAY_PASSWORD:?run deploy/passwords.sh}@postgres/cortex
      CORTEX_DATABASE_DISK: / # Docker keeps containers and volumes on one disk
      CORTEX_API_KEY: ${CORTEX_API_KEY:?run deploy/passwords.sh}
      GEMINI_API_KEY: ${GEMINI_API_KEY:+unused} # it names the default model, and calls none
      CORTEX_BACKLOG: ${CORTEX_BACKLOG:-}
      CORTEX_OWNER_BACKLOG: ${CORTEX_OWNER_BACKLOG:-}
      CORTEX_OWNER_CONCURRENCY: ${CORTEX_OWNER_CONCURRENCY:-}
      CORTEX_DOMAINS: ${CORTEX_DOMAINS:-}
      CORTEX_HISTORY_DAYS: ${CORTEX_HISTORY_DAYS:-}
      CORTEX_WEBHOOK_ORIGINS: ${CORTEX_WEBHOOK_ORIGINS:-}
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      CORTEX_TELEGRAM_CHATS: ${CORTEX_TELEGRAM_CHATS:-}
      CORTEX_TELEGRAM_WEBHOOK_SECRET: ${CORTEX_TELEGRAM_WEBHOOK_SECRET:-}
      CORTEX_TELEGRAM_WEBHOOK_URL: ${CORTEX_TELEGRAM_WEBHOOK_URL:-}
      CORTEX_TELEGRAM_RECEIVING: ${CORTEX_TELEGRAM_RECEIVING:-}
      CORTEX_TELEGRAM_URL: ${CORTEX_TELEGRAM_URL:-}
    healthcheck: # Its /readyz waits for the other services, which `up gateway` does not start.
      <<: *healthcheck
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  ui: # It is given no key: each visitor signs in.
    <<: *service
    command: [run, ui, --host, 0.0.0.0, --port, "8501"]
    ports: ["127.0.0.1:${UI_PORTS:-8501}:8501"]
    environment:
      CORTEX_URL: http://gateway:8000
    depends_on:
      gateway: { condition: service_healthy }
    healthcheck:
      <<: *healthcheck
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/_stcore/health')"]

  router:
    <<: *service
    command: [run, router, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: [*common, *models, *calling-models]
      CORTEX_NATS_URL: nats://router:${NATS_ROUTER_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_AGENTS: ${CORTEX_AGENTS:+/etc/cortex/agents}
      CORTEX_MCP_SERVERS: ${CORTEX_MCP_SERVERS:+/etc/cortex/mcp.yaml}
    volumes: [*agents, *mcp]
    depends_on:
      nats: { condition: service_healthy }

  meta-agent:
    <<: *service
    command: [run, meta-agent, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: [*common, *models, *calling-models]
      CORTEX_NATS_URL: nats://meta-agent:${NATS_META_AGENT_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex_meta_agent:${POSTGRES_META_AGENT_PASSWORD:?run deploy/passwords.sh}@postgres/cortex

  worker-agent:
    <<: *service
    command: [run, worker-agent, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: [*common, *models, *calling-models]
      CORTEX_NATS_URL: nats://worker-agent:${NATS_WORKER_AGENT_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex_worker_agent:${POSTGRES_WORKER_AGENT_PASSWORD:?run deploy/passwords.sh}@postgres/cortex
      CORTEX_AGENTS: ${CORTEX_AGENTS:+/etc/cortex/agents}
      CORTEX_MCP_SERVERS: ${CORTEX_MCP_SERVERS:+/etc/cortex/mcp.yaml}
      CORTEX_FILES: ${CORTEX_FILES:+/etc/cortex/files}
      CORTEX_SMTP_URL: ${CORTEX_SMTP_URL:+smtp://unused%40localhost@localhost} # it proposes mail, and settlement sends it
      CORTEX_SEARXNG_URL: ${CORTEX_SEARXNG_URL:-}
      CORTEX_TOOL_OWNERS: ${CORTEX_TOOL_OWNERS:-}
    volumes: [*agents, *mcp, *files, *prompts, models:/home/cortex/.cortex/models]

  indicator-pipeline:
    <<: *service
    command: [run, indicator-pipeline, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *common
      CORTEX_NATS_URL: nats://indicator-pipeline:${NATS_INDICATOR_PIPELINE_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex_indicator_pipeline:${POSTGRES_INDICATOR_PIPELINE_PASSWORD:?run deploy/passwords.sh}@postgres/cortex
      CORTEX_MARKETS: ${CORTEX_MARKETS:+/etc/cortex/markets.yaml}
      CORTEX_SCHEDULE: ${CORTEX_SCHEDULE:-}
      CORTEX_YAHOO_PAUSE: ${CORTEX_YAHOO_PAUSE:-}
      CORTEX_EXCHANGES_PAUSE: ${CORTEX_EXCHANGES_PAUSE:-}
      CORTEX_SEC_CONTACT: ${CORTEX_SEC_CONTACT:-}
      CORTEX_COMPANY_URL: ${CORTEX_COMPANY_URL:-}
      CORTEX_YAHOO_URL: ${CORTEX_YAHOO_URL:-}
      CORTEX_EXCHANGES_URL: ${CORTEX_EXCHANGES_URL:-}
    volumes: [*markets]

  settlement:
    <<: *service
    command: [run, settlement, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *common
      CORTEX_NATS_URL: nats://settlement:${NATS_SETTLEMENT_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex_settlement:${POSTGRES_SETTLEMENT_PASSWORD:?run deploy/passwords.sh}@postgres/cortex
      CORTEX_MCP_SERVERS: ${CORTEX_MCP_SERVERS:+/etc/cortex/mcp.yaml}
      CORTEX_CONCURRENCY: ${CORTEX_CONCURRENCY:-}
      CORTEX_SMTP_URL: ${CORTEX_SMTP_URL:-}
      CORTEX_EMAIL_FROM: ${CORTEX_EMAIL_FROM:-}
      CORTEX_TOOL_OWNERS: ${CORTEX_TOOL_OWNERS:-}
      CORTEX_BROKER: ${CORTEX_BROKER:-}
      CORTEX_LIVE_TRADING: ${CORTEX_LIVE_TRADING:-}
      CORTEX_BROKER_TIMEOUT: ${CORTEX_BROKER_TIMEOUT:-}
      CORTEX_ORDER_LIMIT: ${CORTEX_ORDER_LIMIT:-}
      CORTEX_DAILY_LIMIT: ${CORTEX_DAILY_LIMIT:-}
      CORTEX_PAPER_CASH: ${CORTEX_PAPER_CASH:-}
      CORTEX_ORDER_EXPIRY: ${CORTEX_ORDER_EXPIRY:-}
      CORTEX_LEASE: ${CORTEX_LEASE:-}
      ALPACA_API_KEY: ${ALPACA_API_KEY:-}
      ALPACA_SECRET_KEY: ${ALPACA_SECRET_KEY:-}
      ALPACA_BASE_URL: ${ALPACA_BASE_URL:-}
      ALPACA_DATA_URL: ${ALPACA_DATA_URL:-}
    volumes: [*mcp, *calendars]

  admin: # For `docker compose run --rm admin backup`, `restore` and `doctor`.
    <<: *image
    profiles: [admin]
    command: [doctor]
    environment:
      CORTEX_URL: http://gateway:8000
      CORTEX_API_KEY: ${CORTEX_API_KEY:?run deploy/passwords.sh}
      CORTEX_NATS_URL: nats://gateway:${NATS_GATEWAY_PASSWORD:?run deploy/passwords.sh}@nats:4222
      CORTEX_DATABASE_URL: postgresql://cortex:${POSTGRES_PASSWORD:?run deploy/passwords.sh}@postgres/cortex
    volumes: [*calendars]
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }

  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    restart: unless-stopped
    volumes:
      - prometheus:/prometheus
      - ./deploy/monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
    healthcheck: { test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"], interval: 10s }

  grafana:
    image: grafana/grafana:12.1.0
    profiles: [monitoring]
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/passwords.sh}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/cortex/dashboards/cortex.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    volumes:
      - grafana:/var/lib/grafana
      - ./deploy/monitoring/grafana/datasources.yml:/etc/grafana/provisioning/datasources/cortex.yml:ro
      - ./deploy/monitoring/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/cortex.yml:ro
      - ./deploy/monitoring/grafana/cortex.json:/etc/cortex/dashboards/cortex.json:ro
    depends_on: [prometheus]
    healthcheck: { test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"], interval: 10s }

  jaeger: # Set OTEL_EXPORTER_OTLP_ENDPOINT=http://jaeger:4318. It keeps traces in memory.
    image: jaegertracing/jaeger:2.16.0
    profiles: [monitoring]
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]
    environment:
      JAEGER_LISTEN_HOST: 0.0.0.0

volumes:
  postgres:
  nats:
  calendars:
  models:
  prometheus:
  grafana:
