apiVersion: podfit/v1
kind: Case
about: The arithmetic names each DaemonSet, and the fix is the largest request that fits.
args: [explain, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  causes:
  - owners: [Deployment/default/web]
    objects: [NodePool/default, DaemonSet/default/logs, DaemonSet/default/metrics]
    nodePools:
    - funnel: [{types: 2}, {types: 2}, {types: 0, step: "after cpu"}]
      arithmetic: {instanceType: large, allocatable: "8", demands: [{amount: "8"}, {amount: 300m}, {amount: 200m}]}
    fixes:
    - message: "in Deployment/default/web, lower the pod's request for cpu from 8 to 7500m"
      scheduled: 2
      addedNodes: 2
      addedHourlyCost: 0.8
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template: {metadata: {labels: {app: logs}}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: metrics}
spec:
  selector: {matchLabels: {app: metrics}}
  template:
    metadata: {labels: {app: metrics}}
    spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "8"}}}]}}
