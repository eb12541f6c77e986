apiVersion: v1
kind: Pod
metadata: {name: a, uid: same}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: same}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
