# One image per service: docker build --build-arg APP=product .
ARG IMAGE_PREFIX=
# An installed package has no sources, so its images are built with SOURCE=packed.
ARG SOURCE=checkout

FROM ${IMAGE_PREFIX}node:22-bookworm-slim AS base
WORKDIR /app

FROM base AS packages
ARG NPM_REGISTRY=
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund ${NPM_REGISTRY:+--registry "$NPM_REGISTRY"}

FROM packages AS checkout
COPY .swcrc tsconfig.base.json ./
COPY tools/build tools/build
COPY libs libs
COPY apps apps
ARG APP
RUN node tools/build/build.mjs "${APP:?name the service with --build-arg APP=}" && mv build dist
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund --offline

FROM base AS packed
ARG NPM_REGISTRY=
COPY package.json ./
RUN npm install --omit=dev --ignore-scripts --no-audit --no-fund ${NPM_REGISTRY:+--registry "$NPM_REGISTRY"}
COPY dist dist

FROM ${SOURCE} AS built

FROM base AS service
COPY --from=built /app/node_modules node_modules
ARG APP
COPY --from=built /app/dist/${APP} dist/${APP}
WORKDIR /app/dist/${APP}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o node /models
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "--enable-source-maps", "main.js"]
