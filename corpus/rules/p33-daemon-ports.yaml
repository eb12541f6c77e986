apiVersion: podfit/v1
kind: Case
about: A daemon's port rules out the types that it runs on.
rules: [P33]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], instanceTypes: [large]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 100m}}, ports: [{containerPort: 80, hostPort: 80}]}]
      nodeSelector: {node.kubernetes.io/instance-type: small}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
