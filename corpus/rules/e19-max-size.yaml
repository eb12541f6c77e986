apiVersion: podfit/v1
kind: Case
about: A node group grows by its maximum size less its size.
rules: [E19]
args: [estimate, --literal]
status: 1
expect:
  nodeGroups:
  - limited: true
    nodes: [{name: workers-e-0, pods: [default/web-0]}]
    unscheduled: [{pod: default/web-1, reason: LimitsExceeded}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {size: 4, maxSize: 5, template: {status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
