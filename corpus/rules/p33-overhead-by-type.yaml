apiVersion: podfit/v1
kind: Case
about: A daemon for large machines is charged to that type alone, so the node's requests leave it out.
rules: [P33, P70, P79]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/web-0, default/web-1], requests: {cpu: "2"}, instanceTypes: [small]}
  - {pods: [default/web-2], requests: {cpu: "1"}, instanceTypes: [small, large]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "7"}}}]
      nodeSelector: {node.kubernetes.io/instance-type: large}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
