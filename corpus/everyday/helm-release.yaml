apiVersion: podfit/v1
kind: Case
about: A Flux HelmRelease is reported as not rendered.
rules: [U5]
args: [plan, -f, _types.yaml]
stderr: "HelmRelease db/redis: is not rendered"
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: redis, namespace: db}
