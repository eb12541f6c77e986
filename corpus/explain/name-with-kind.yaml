apiVersion: podfit/v1
kind: Case
about: A name may be given as explain prints it, and its kind tells namesakes apart.
args: [explain, Deployment/default/web, -f, ../everyday/_types.yaml]
expect: {summary: {scheduled: 2, leftOver: 0}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 100}}}]
