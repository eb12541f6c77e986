apiVersion: podfit/v1
kind: Case
about: With --literal no pool is assumed.
rules: [U1]
args: [plan, -f, _types.yaml, --literal]
status: 1
expect: {unscheduled: [{reason: NoUsablePool}], assumptions: []}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
