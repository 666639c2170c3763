# Run on Linux with gcc for both processors: goreleaser release --snapshot --clean
version: 2
project_name: innkeep

builds:
  # The encoder loads ONNX Runtime through cgo.
  - id: linux
    main: ./cmd/innkeep
    goos: [linux]
    goarch: [amd64, arm64]
    env:
      - CGO_ENABLED=1
      - CC={{ if eq .Arch "arm64" }}aarch64{{ else }}x86_64{{ end }}-linux-gnu-gcc
    flags: &flags [-trimpath]
    ldflags: &ldflags ["-s -w -X main.release={{ .Version }}"]
  # cgo for macOS needs Apple's SDK, so these have no encoder. "go install" on a Mac has it.
  - id: macos
    main: ./cmd/innkeep
    goos: [darwin]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: *flags
    ldflags: *ldflags

archives:
  - name_template: "innkeep_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    files: [LICENSE, README.md, docs, deploy]

checksum:
  name_template: checksums.txt
