apiVersion: podfit/v1
kind: Case
about: A workload that shrinks loses its newest pod.
rules: [U11]
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --scale, default/web=1]
expect: {existingNodes: [{name: node-b}]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
