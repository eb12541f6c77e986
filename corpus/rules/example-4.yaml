apiVersion: podfit/v1
kind: Case
about: Every pod scans from the first added node, which keeps the 300m pods together and saves a node.
rules: [E17, T3, T7]
args: [estimate, --literal, --no-prefilter]
expect:
  nodeGroups:
  - nodeCount: 2
    nodes:
    - {name: workers-e-0, pods: [default/a-0, default/b-0, default/b-1]}
    - {name: workers-e-1, pods: [default/a-1, default/c-0, default/c-1, default/c-2]}
    unscheduled: []
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: 1300m, memory: 8Gi, pods: 110}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  replicas: 2
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, resources: {requests: {cpu: 700m}}}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b}
spec:
  replicas: 2
  selector: {matchLabels: {app: b}}
  template: {metadata: {labels: {app: b}}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c}
spec:
  replicas: 3
  selector: {matchLabels: {app: c}}
  template: {metadata: {labels: {app: c}}, spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}]}}
