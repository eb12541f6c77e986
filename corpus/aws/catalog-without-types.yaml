apiVersion: podfit/v1
kind: Case
about: A catalogue that holds nothing is an error, not the built-in one.
args: [plan, --catalog, ../diff/_pool.yaml]
status: 2
stderr: "_pool.yaml: holds no instance type"
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
