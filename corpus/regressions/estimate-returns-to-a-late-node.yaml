apiVersion: podfit/v1
kind: Case
about: Beside an existing node, a later group finds room on added nodes past the 64th.
rules: [E12]
args: [estimate, --literal]
expect:
  nodeGroups: [{addedNodes: 70, scheduled: 140}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: 3, memory: 4Gi, pods: 10}}}}
---
apiVersion: v1
kind: Node
metadata: {name: full}
status: {capacity: {cpu: 0}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: large}
spec:
  replicas: 70
  template: {spec: {containers: [{name: main, resources: {requests: {cpu: 2}}}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: small}
spec:
  replicas: 70
  template: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}
