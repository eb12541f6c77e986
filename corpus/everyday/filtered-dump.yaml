apiVersion: podfit/v1
kind: Case
about: A Ready node with no pod at all is reported.
rules: [U5]
args: [plan, -f, _types.yaml]
stderr: "no pod at all is on Ready node bare"
---
apiVersion: v1
kind: Node
metadata:
  name: bare
  labels:
    topology.kubernetes.io/zone: a
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
