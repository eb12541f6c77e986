apiVersion: podfit/v1
kind: Case
about: A live claim that cannot bind still makes Karpenter ignore its pod.
rules: [U3]
args: [plan, -f, _types.yaml]
status: 1
expect: {ignored: [{reason: UnusableVolume}]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, uid: u1}
spec: {storageClassName: gp3}
