apiVersion: podfit/v1
kind: Case
about: A cluster with nodes gets no made-up pool, and is told why nothing is placed.
rules: [U1]
args: [plan, -f, _types.yaml]
status: 1
expect: {unscheduled: [{reason: NoUsablePool}]}
stderr: "nodes but no NodePool"
---
apiVersion: v1
kind: Node
metadata:
  name: n
  labels:
    topology.kubernetes.io/zone: a
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
