apiVersion: podfit/v1
kind: Case
about: A node group that is sold out is named.
args: [estimate, -f, ../everyday/_types.yaml, --unavailable, zone=a]
status: 1
stderr: node group workers is sold out
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {instanceType: small, zone: a}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
