apiVersion: podfit/v1
kind: Case
about: A claim from a manifest binds even if its class is not in the input.
rules: [U3]
args: [plan, -f, _types.yaml]
expect: {summary: {scheduled: 1}}
stderr: "claim default/data will bind"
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
metadata: {name: data}
spec: {storageClassName: gp3}
