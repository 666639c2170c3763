FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=development
RUN go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /innkeep ./cmd/innkeep

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --create-home --home-dir /var/lib/innkeep innkeep
# Innkeep uses it to install ONNX Runtime and PostgreSQL's programs into the volume.
COPY --from=mambaorg/micromamba:2.3.3 /bin/micromamba /usr/local/bin/
COPY --from=build /innkeep /usr/local/bin/

USER innkeep
WORKDIR /var/lib/innkeep
VOLUME /var/lib/innkeep
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["curl", "-fsS", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["innkeep"]
CMD ["serve", "--addr", ":8080"]
