apiVersion: podfit/v1
kind: Case
about: For an estimate, a limit binds when the limiter refuses a node.
args: [lint, --estimate, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  findings: [{code: LimitsBind, object: NodeGroup/workers}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {instanceType: small, zone: a, maxSize: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
