apiVersion: podfit/v1
kind: Case
about: With a uid each, one run schedules every pod.
args: [plan, --rounds, "1", --literal, -f, _types.yaml]
expect: {summary: {scheduled: 3, unscheduled: 0}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
---
apiVersion: v1
kind: Pod
metadata: {name: a, uid: uid-1}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: uid-2}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c, uid: uid-3}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
