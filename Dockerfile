FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked \
    && mkdir /licenses \
    && cp -r --parents LICENSE docs/dejavu-license.txt data/*/licenses /licenses

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --create-home wordfiend
COPY --from=build /source/target/release/wordfiend /usr/local/bin/
COPY --from=build /licenses /usr/share/doc/wordfiend/
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/wordfiend.db
ENTRYPOINT ["wordfiend"]
CMD ["serve"]
