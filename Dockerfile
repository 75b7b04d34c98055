FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -X main.version=$VERSION" -o /image/fivefold ./cmd/fivefold \
 && mkdir /image/data

FROM scratch
COPY --from=build /image/fivefold /fivefold
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /image/data /data
USER 65532:65532
ENV FIVEFOLD_DATA=/data FIVEFOLD_TELNET=:4000 FIVEFOLD_SSH=:4022 FIVEFOLD_WEB=:4080
VOLUME /data
EXPOSE 4000 4022 4080
ENTRYPOINT ["/fivefold"]
CMD ["serve"]
