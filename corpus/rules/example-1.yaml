apiVersion: podfit/v1
kind: Case
about: Phase one goes on after the limiter has refused.
rules: [E12, E13, E19, E29]
args: [estimate, --literal, -f, _group.yaml, --no-prefilter, --max-nodes-per-scaleup, "1"]
status: 1
expect:
  nodeGroups:
  - limited: true
    nodeCount: 1
    nodes: [{name: workers-e-0, pods: [default/big-0, default/little-0]}]
    unscheduled: [{pod: default/big-1, reason: LimitsExceeded}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: big}
spec:
  replicas: 2
  selector: {matchLabels: {app: big}}
  template: {metadata: {labels: {app: big}}, spec: {containers: [{name: app, resources: {requests: {cpu: 600m}}}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: little}
spec:
  replicas: 1
  selector: {matchLabels: {app: little}}
  template: {metadata: {labels: {app: little}}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}]}}
