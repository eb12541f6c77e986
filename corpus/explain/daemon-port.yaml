apiVersion: podfit/v1
kind: Case
about: The DaemonSet that holds the port is named.
args: [explain, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  causes: [{objects: [NodePool/default, DaemonSet/default/ingress], fixes: [{code: DropHostPort}]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: ingress}
spec:
  selector: {matchLabels: {app: ingress}}
  template:
    metadata: {labels: {app: ingress}}
    spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}, ports: [{containerPort: 80, hostPort: 80}]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
