apiVersion: podfit/v1
kind: Case
about: Pods share a port on different addresses or protocols, but not with a sidecar's wildcard.
rules: [P8]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/a, default/b, default/c]}, {pods: [default/d]}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers:
  - {name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80, hostIP: "10.0.0.1"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers:
  - {name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80, hostIP: "10.0.0.2"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec:
  containers:
  - {name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80, protocol: UDP}]}
---
apiVersion: v1
kind: Pod
metadata: {name: d}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  initContainers: [{name: proxy, restartPolicy: Always, ports: [{containerPort: 80, hostPort: 80, hostIP: "::"}]}]
