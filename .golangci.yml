version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - fatcontext
    - forcetypeassert
    - funlen
    - gochecknoinits
    - gocognit
    - gocritic
    - gosec
    - intrange
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # Imports run one way: cmd, web, components, agent, the subjects, stays, internal.
    depguard:
      rules:
        internal:
          files: ["${base-path}/internal/**"]
          deny: [{pkg: innkeep/, desc: internal holds no hospitality}]
          allow: [innkeep/internal/, innkeep/migrations$]
          list-mode: lax
        stays:
          files: ["${base-path}/stays/**"]
          deny: [{pkg: innkeep/, desc: stays imports only internal}]
          allow: [innkeep/internal/, innkeep/stays]
          list-mode: lax
        searches:
          files: ["${base-path}/searches/**"]
          deny: [{pkg: innkeep/, desc: a subject imports only stays and internal}]
          allow: [innkeep/internal/, innkeep/stays, innkeep/searches]
          list-mode: lax
        issues:
          files: ["${base-path}/issues/**"]
          deny: [{pkg: innkeep/, desc: a subject imports only stays and internal}]
          allow: [innkeep/internal/, innkeep/stays, innkeep/issues]
          list-mode: lax
        knowledge:
          files: ["${base-path}/knowledge/**"]
          deny: [{pkg: innkeep/, desc: a subject imports only stays and internal}]
          allow: [innkeep/internal/, innkeep/stays, innkeep/knowledge]
          list-mode: lax
        agent:
          files: ["${base-path}/agent/**"]
          deny:
            - {pkg: innkeep/components, desc: the agent returns cards and renders no HTML}
            - {pkg: innkeep/web, desc: the agent knows nothing of HTTP}
            - {pkg: innkeep/cmd, desc: nothing imports the wiring}
        components:
          files: ["${base-path}/components/**"]
          deny:
            - {pkg: innkeep/web, desc: a view takes typed arguments and knows nothing of HTTP}
            - {pkg: innkeep/cmd, desc: nothing imports the wiring}
        web:
          files: ["${base-path}/web/**"]
          deny:
            - {pkg: innkeep/cmd, desc: nothing imports the wiring}
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    funlen:
      lines: 70
      statements: 45
    gocognit:
      min-complexity: 25
    gosec:
      excludes:
        - G104 # errcheck's job
        - G115 # integer conversions: nearly all false alarms
        - G304 # opening a path that the person running the program gave
        - G703 # the same, found by another method
    nolintlint:
      require-explanation: true
      require-specific: true
      allow-unused: true
    staticcheck:
      checks: [all, -ST1005] # Errors shown to people are sentences.
  exclusions:
    generated: lax
    presets: [std-error-handling]
    rules:
      - path: _test\.go$
        linters: [dupl, funlen, gocognit, gosec, noctx, unparam, forcetypeassert]
      - linters: [revive]
        text: ^error-strings

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [innkeep]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
