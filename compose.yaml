# Two nodes behind an HTTPS proxy. Set DOMAIN and POSTGRES_PASSWORD.
# See docs/operators/deployment.md.
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    PARLOUR_DATABASE: postgresql://parlour:${POSTGRES_PASSWORD:?}@postgres/parlour
    PARLOUR_REDIS: redis://redis:6379
    PARLOUR_PUBLIC_URL: https://${DOMAIN:?}
    PARLOUR_TRUSTED_PROXY: 172.29.80.2
    PARLOUR_LOG_FORMAT: json
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlour]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?}
      NODES: node1:8080 node2:8080
    volumes: ["certificates:/data", "./deploy/Caddyfile:/etc/caddy/Caddyfile:ro"]
    networks:
      default: { ipv4_address: 172.29.80.2 }

networks:
  default:
    ipam:
      # The proxy's fixed address lies outside the range that the others draw from.
      config: [{ subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25 }]

volumes:
  postgres:
  certificates:
