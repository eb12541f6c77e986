apiVersion: podfit/v1
kind: Case
about: Only 0.0.0.0, the default, is a wildcard.
rules: [K9]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/a, default/b]}, {name: workers-e-1, pods: [default/c]}]
    unscheduled: []
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers:
  - {name: app, resources: {requests: {cpu: 100m}}, ports: [{containerPort: 80, hostPort: 80, hostIP: "10.0.0.1"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers:
  - {name: app, resources: {requests: {cpu: 100m}}, ports: [{containerPort: 80, hostPort: 80, hostIP: "::"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}, ports: [{containerPort: 80, hostPort: 80}]}]}
