apiVersion: podfit/v1
kind: Case
about: An AWS plan without DaemonSets says that it is too hopeful.
rules: [U5]
args: [plan]
stderr: "no DaemonSets"
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
