# One image per service, from a checkout: docker build --build-arg APP=product .
ARG IMAGE_PREFIX=

FROM ${IMAGE_PREFIX}node:22-bookworm-slim AS base
WORKDIR /app
ARG NPM_REGISTRY=
COPY --chown=node package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund ${NPM_REGISTRY:+--registry "$NPM_REGISTRY"}

FROM base AS build
ARG NPM_REGISTRY=
RUN npm ci --ignore-scripts --no-audit --no-fund ${NPM_REGISTRY:+--registry "$NPM_REGISTRY"}
COPY .swcrc tsconfig.base.json ./
COPY tools/build tools/build
COPY libs libs
COPY apps apps
ARG APP
RUN node tools/build/build.mjs "${APP:?name the service with --build-arg APP=}"

# From here on, Dockerfile.installed is the same, except for where the program comes from.
FROM base
# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o node /models
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "--enable-source-maps", "main.js"]
ARG APP
COPY --from=build /app/build/${APP} dist/${APP}
WORKDIR /app/dist/${APP}
