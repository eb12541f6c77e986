apiVersion: podfit/v1
kind: Case
about: Existing nodes count towards --max-nodes-total.
rules: [E19]
args: [estimate, --literal, -f, _group.yaml, --max-nodes-total, "3"]
status: 1
expect:
  nodeGroups:
  - limited: true
    nodes: [{name: workers-e-0, pods: [default/web-0]}, {name: workers-e-1, pods: [default/web-1]}]
    unscheduled: [{pod: default/web-2, reason: LimitsExceeded}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
