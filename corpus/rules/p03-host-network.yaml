apiVersion: podfit/v1
kind: Case
about: Under hostNetwork a container port is a host port, so two replicas need two nodes.
rules: [P3, P8]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-0]}, {pods: [default/web-1]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80}]}]
      hostNetwork: true
