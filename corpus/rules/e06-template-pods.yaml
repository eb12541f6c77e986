apiVersion: podfit/v1
kind: Case
about: >-
  Only the first DaemonSet takes room: the others have just a limit, select other nodes or name one.
rules: [E5, E6, K6]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/web-0, default/web-1]}, {name: workers-e-1, pods: [default/web-2]}]
    unscheduled: []
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, resources: {requests: {cpu: 400m}}}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: limited}
spec:
  selector: {matchLabels: {app: limited}}
  template: {metadata: {labels: {app: limited}}, spec: {containers: [{name: app, resources: {limits: {cpu: 500m}}}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: elsewhere}
spec:
  selector: {matchLabels: {app: elsewhere}}
  template:
    metadata: {labels: {app: elsewhere}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      nodeSelector: {topology.kubernetes.io/zone: b}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: pinned}
spec:
  selector: {matchLabels: {app: pinned}}
  template:
    metadata: {labels: {app: pinned}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}]}}
