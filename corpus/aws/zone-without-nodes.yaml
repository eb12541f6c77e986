apiVersion: podfit/v1
kind: Case
about: A pool's zone that no node shows is named in a warning.
args: [plan]
stderr: the input asks for eu-west-1b, where it has no node
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [eu-west-1a, eu-west-1b]}]
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {topology.kubernetes.io/zone: eu-west-1a}}
status: {capacity: {cpu: 2, memory: 7Gi, pods: 29}}
