apiVersion: podfit/v1
kind: Case
about: A limit without a request is the request, rounded up to a thousandth.
rules: [P3]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: 2001m}, instanceTypes: [large]}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {limits: {cpu: "2.0001"}}}]}
