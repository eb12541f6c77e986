apiVersion: podfit/v1
kind: Case
about: Each pod rounds its half byte up to a whole one.
rules: [K3]
args: [estimate, --literal]
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/web-0]}, {name: workers-e-1, pods: [default/web-1]}], unscheduled: []}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: "1", memory: 1, pods: 110}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {memory: 500m}}}]}}
