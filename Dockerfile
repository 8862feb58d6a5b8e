# `weir serve` in a container. Untested: no Docker engine was at hand. See docs/service.md.
FROM node:22-bookworm-slim AS build
WORKDIR /weir
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /weir
COPY --from=build /weir/package.json ./
COPY --from=build /weir/node_modules node_modules
COPY --from=build /weir/dist dist
COPY --from=build /weir/policies policies
COPY --from=build /weir/rules rules
RUN install -d -o node -g node /var/lib/weir
USER node
ENV WEIR_HOME=/var/lib/weir
VOLUME /var/lib/weir
EXPOSE 7411
HEALTHCHECK CMD ["node", "-e", "require('http').get('http://127.0.0.1:7411/healthz', (r) => process.exit(r.statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["node", "dist/weir.cjs", "serve", "--bind", "0.0.0.0"]
