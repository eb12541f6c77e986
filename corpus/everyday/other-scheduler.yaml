apiVersion: podfit/v1
kind: Case
about: A workload for another scheduler is reported.
rules: [U5]
args: [plan, -f, _types.yaml]
stderr: "Deployment default/batch: the scheduler in schedulerName"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: batch}}
    spec:
      schedulerName: volcano
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
