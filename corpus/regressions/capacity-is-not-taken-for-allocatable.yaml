apiVersion: podfit/v1
kind: Case
about: Two groups are not alike if one lists a resource under capacity and the other under allocatable.
rules: [S10]
args: [estimate, --literal, --balance-similar-node-groups]
expect:
  nodeGroups:
  - {name: a, scheduled: 1, similar: [c]}
  - {name: b, scheduled: 1, similar: []}
  - {name: c, scheduled: 1, similar: [a]}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: a}
spec: {template: {status: {capacity: {cpu: "4", memory: "0"}, allocatable: {pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: b}
spec: {template: {status: {capacity: {cpu: "4"}, allocatable: {memory: "0", pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: c}
spec: {template: {status: {capacity: {cpu: "4", memory: "0"}, allocatable: {pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}]}
