FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs i18n.toml ./
COPY assets assets
COPY benches benches
COPY examples examples
COPY i18n i18n
COPY src src
RUN cargo build --release --locked

# The binary carries its own SQLite, root certificates and font.
FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /build/target/release/hailstone /usr/local/bin/hailstone
COPY assets/OFL.txt /usr/share/doc/hailstone/OFL.txt
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/hailstone.db
HEALTHCHECK --start-period=1m CMD ["hailstone", "status"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["hailstone"]
