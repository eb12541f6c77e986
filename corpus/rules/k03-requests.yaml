apiVersion: podfit/v1
kind: Case
about: A sidecar, the init container after it and the overhead make 501m, so two pods need two nodes.
rules: [K3]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/web-0]}, {name: workers-e-1, pods: [default/web-1]}], unscheduled: []}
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
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      initContainers:
      - {name: proxy, resources: {requests: {cpu: 100m}}, restartPolicy: Always}
      - {name: migrate, resources: {requests: {cpu: 400m}}}
      overhead: {cpu: 1m}
