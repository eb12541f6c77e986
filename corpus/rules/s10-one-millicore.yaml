apiVersion: podfit/v1
kind: Case
about: 1000m and 950m are just within 5%, but what a daemon of one millicore leaves of them is not. 951m is alike to both.
rules: [S10]
args: [estimate, --literal, --balance-similar-node-groups, -f, _group.yaml]
expect:
  nodeGroups:
  - {name: workers, similar: [between]}
  - {name: tighter, similar: [between]}
  - {name: between, similar: [workers, tighter]}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: tighter}
spec:
  template:
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}, allocatable: {cpu: 950m, memory: 8Gi, pods: 110}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: between}
spec:
  template:
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}, allocatable: {cpu: 951m, memory: 8Gi, pods: 110}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec: {containers: [{name: app, resources: {requests: {cpu: 1m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}]}
