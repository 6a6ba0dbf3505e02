# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing builds too, through the prepare script.
RUN npm ci \
 && npm prune --omit=dev \
 && rm -r src scripts \
 && chmod +x dist/cli/main.js

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/cli/main.js /usr/local/bin/jobsift \
 && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production JOBSIFT_DB=/data/jobsift.db
USER node
WORKDIR /data
VOLUME /data
# Only HTTP mode listens here.
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:' + (process.env.JOBSIFT_MONITOR_PORT || 9464) + '/health').then((answer) => process.exit(answer.ok ? 0 : 1))"
ENTRYPOINT ["jobsift"]
CMD ["serve"]
